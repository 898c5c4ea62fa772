/** The bytes that an element holds, compressed and in Base64. */
export function inflate(element: Element, format: CompressionFormat): Promise<ArrayBuffer> {
  const text = atob(element.textContent ?? '');
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format))).arrayBuffer();
}
