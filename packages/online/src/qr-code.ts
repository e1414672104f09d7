import { renderUnicodeCompact } from 'uqr'

/** A QR code as lines of block characters, to be printed black on white. */
export function qrCode(text: string): string {
  return renderUnicodeCompact(text, { border: 2, invert: true })
}
