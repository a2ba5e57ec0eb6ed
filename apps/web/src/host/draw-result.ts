export interface SharedResult {
  text: string
  /** A screen that opens on a question. */
  path: string
  /** On the picture. */
  title: string
  score: string
}

const SIDE = 720

/** A square picture of a result, drawn on the phone so that it costs no data. */
export async function drawResult(
  mascot: SVGElement,
  { title, score }: SharedResult,
  name?: string,
): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw')
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(mascot))}`
  await image.decode()

  const ground = pen.createRadialGradient(360, 300, 40, 360, 300, 520)
  ground.addColorStop(0, '#1d6fdb')
  ground.addColorStop(1, '#0a1a3f')
  pen.fillStyle = ground
  pen.fillRect(0, 0, SIDE, SIDE)
  pen.drawImage(image, 240, 100, 240, 240)
  pen.textAlign = 'center'
  const lines = [
    ['Champion Quiz', 70, 40, '#5ec2ff'],
    [score, 475, 140, '#ffc933'],
    [title, 545, 42, '#ffffff'],
    [name ? `${name} te défie !` : 'Tu fais mieux ?', 610, 36, '#ffffff'],
    [location.host, 680, 28, '#c5d6f5'],
  ] as const
  for (const [text, y, size, colour] of lines) {
    pen.font = `800 ${size}px Roboto, system-ui, sans-serif`
    pen.fillStyle = colour
    pen.fillText(text, SIDE / 2, y, SIDE - 60)
  }
  return canvas
}
