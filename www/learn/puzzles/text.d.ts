// The bundler turns a text file into a module.

declare module "*.txt" {
  const text: string;
  export default text;
}
