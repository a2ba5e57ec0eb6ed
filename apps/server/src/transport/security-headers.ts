import type { Config } from '../platform/config.ts'

// In Telegram Web's frame, the SDK adds an empty <style>. This is the hash of nothing.
const EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `style-src 'self' ${EMPTY_STYLE}`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self' https://web.telegram.org https://*.telegram.org",
].join('; ')

/** For pages and the service worker. Other replies leave them out: players pay for every byte. */
export function pageHeaders({ publicUrl }: Config, scriptHash: string): Record<string, string> {
  return {
    'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; script-src 'self' '${scriptHash}'`,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    // The last three spare each of the page's requests a hundred bytes of client hints.
    'Permissions-Policy':
      'camera=(), microphone=(), geolocation=(), ch-ua=(), ch-ua-mobile=(), ch-ua-platform=()',
    ...(publicUrl.startsWith('https://') && { 'Strict-Transport-Security': 'max-age=31536000' }),
  }
}

export const API_HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' }

/** A script, style or font obeys the policy of the page that loads it. */
export const ASSET_HEADERS = { 'X-Content-Type-Options': 'nosniff' }
