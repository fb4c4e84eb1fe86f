/** The same colours and shapes as in the pictures. */
export const SIDE_MARKS = { south: '🔵', north: '🔶' } as const;
