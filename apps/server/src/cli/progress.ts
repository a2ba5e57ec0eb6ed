export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${done}/${total}` : '\r\x1b[K')
}
