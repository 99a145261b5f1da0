export function Checks(): null {
  return null;
}
