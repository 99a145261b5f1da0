/** Inside single quotes a POSIX shell expands nothing. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Some gateways take their key in the query. */
function withoutQueryValues(url: string): string {
  return url.replace(/(?<=[?&][^=&]*=)[^&]*/g, 'FILL_IN');
}

/** The key always comes from `$API_KEY`, and the address from `$BASE_URL` unless `url` is given. */
export function curlCommand(body: object, path: string, url?: string): string {
  return [
    `curl -N ${url === undefined ? `"$BASE_URL${path}"` : quoted(withoutQueryValues(url))}`,
    '-H "Authorization: Bearer $API_KEY"',
    "-H 'Content-Type: application/json'",
    `--data-raw ${quoted(JSON.stringify(body, null, 2))}`,
  ].join(' \\\n  ');
}
