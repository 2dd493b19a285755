// A page that scales an image does so on its main thread, for tens of milliseconds a sheet.

export interface DecodeRequest {
  file: Blob;
  options: ImageBitmapOptions;
}

/** Answers on the request's own port with the image, or with `null` when it cannot be read. */
addEventListener('message', async ({ data, ports: [port] }: MessageEvent<DecodeRequest>) => {
  const image = await createImageBitmap(data.file, data.options).catch(() => null);
  port?.postMessage(image, image ? [image] : []);
});
