/**
 * A signal that ends a request after so long. Safari has `AbortSignal.timeout` only from 16.
 * @param {number} ms
 */
export function timeout(ms) {
  const request = new AbortController();
  setTimeout(() => request.abort(), ms);
  return request.signal;
}
