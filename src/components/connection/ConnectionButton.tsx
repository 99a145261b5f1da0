export function ConnectionButton(): null {
  return null;
}
