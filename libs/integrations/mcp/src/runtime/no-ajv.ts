/**
 * The bundler puts this in the place of Ajv and its formats, which would double the server's size.
 * The SDK sets them up at start, but uses them only for elicitation, which this server never does.
 */
export default function noAjv(): void {}
