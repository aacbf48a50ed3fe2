import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from 'virtual:custom-elements';
import '../elements/index.ts';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen', controls: { expanded: true } },
} satisfies Preview;
