/**
 * The things to try that the page opens with: a text of `sandbox.ftl`, and the line that a tap runs. In both,
 * `$rival` is another user's name. A line whose command is not on offer is left out.
 */
export const STARTERS = [
  { text: 'sandbox-try-capsule', line: '/capsule start opponent:@$rival' },
  { text: 'sandbox-try-roll', line: '/roll dice:4d6kh3' },
  { text: 'sandbox-try-campaign', line: '/campaign create name:Pelican' },
  { text: 'sandbox-try-rules', line: '/rules game:capsule' },
  { text: 'sandbox-try-help', line: '/help' },
];
