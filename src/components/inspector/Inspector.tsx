export default function Inspector(): null {
  return null;
}
