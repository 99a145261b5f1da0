export default function CodeTab(): null {
  return null;
}
