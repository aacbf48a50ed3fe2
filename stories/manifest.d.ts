declare module 'virtual:custom-elements' {
  const manifest: import('custom-elements-manifest/schema').Package;
  export default manifest;
}
