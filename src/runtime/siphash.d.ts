declare module 'siphash' {
  const siphash: {
    string16_to_key(secret: string): Uint32Array
    hash_uint(key: Uint32Array, message: string): number
  }
  export default siphash
}
