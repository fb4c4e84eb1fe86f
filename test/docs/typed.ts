/** The manual writes a command as Discord shows it. A script needs quotes round a value with spaces. */
export function quoted(written: string) {
  return written.replace(/ ([a-z-]+):(?!")(.*?)(?= [a-z-]+:\S|$)/g, (whole, name, value) =>
    value.includes(' ') ? ` ${name}:"${value}"` : whole,
  );
}
