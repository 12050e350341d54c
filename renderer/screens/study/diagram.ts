// The board on the screen as a picture that stands alone: its styles written in, and its typeface with it.
import { FRAME, VIEW_BOX } from '../../board/layout';
import kai from '../../fonts/kai.woff2?inline';

const SVG = 'http://www.w3.org/2000/svg';
const PAINT = ['fill', 'fill-rule', 'stroke', 'stroke-width', 'stroke-linecap', 'opacity', 'font-size', 'text-anchor'];
const LEFT_OUT = 'desc, [role="grid"], .mark.selected, .mark.destination, .mark.capture, .mark.culprit, .mark.refused';

function copyOf(source: Element): Element {
  const copy = document.createElementNS(SVG, source.localName === 'svg' ? 'g' : source.localName);
  const style = getComputedStyle(source);
  const names = source.localName === 'svg' ? [] : source.getAttributeNames();
  for (const name of names.filter((each) => !/^(class|style|role|aria-|data-)/.test(each)))
    copy.setAttribute(name, source.getAttribute(name)!);
  if (source.childElementCount === 0 && source.localName !== 'stop') {
    for (const name of PAINT) copy.setAttribute(name, style.getPropertyValue(name).replaceAll('"', ''));
    copy.textContent = source.textContent;
  }
  // A piece may be sliding, so it is put where it is going.
  if (source instanceof SVGElement && source.style.transform)
    copy.setAttribute('transform', source.style.transform.replaceAll('px', ''));
  for (const child of source.children) if (!child.matches(LEFT_OUT)) copy.append(copyOf(child));
  return copy;
}

export function diagramSvg(board: Element): string {
  const gradients = [...document.querySelectorAll('linearGradient, radialGradient')];
  const parts = [...gradients, ...board.querySelectorAll('svg')].map((part) =>
    new XMLSerializer().serializeToString(copyOf(part)),
  );
  const face = `<style>@font-face{font-family:"Chuhe Kai";src:url(${kai})}</style>`;
  const size = `width="${FRAME.width}" height="${FRAME.height}" viewBox="${VIEW_BOX}"`;
  return `<svg xmlns="${SVG}" ${size} font-family="'Chuhe Kai', KaiTi, STKaiti, serif">${face}${parts.join('')}</svg>\n`;
}

export async function diagramPng(board: Element): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([diagramSvg(board)], { type: 'image/svg+xml' }));
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: FRAME.width, height: FRAME.height });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('No picture')))),
  );
}
