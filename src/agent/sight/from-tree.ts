import { isInside, type Box } from '../../actions/action.js';
import { centreOf } from '../../actions/geometry.js';
import { areaOf, isField, textsOf, type UiNode } from '../../device/ui-tree.js';
import type { Size } from '../../screen/screen.js';
import { captionOf } from '../fields.js';
import type { Sight, Thing } from './thing.js';

/** A view that fills this share of the screen is a page, and no control. */
const PAGE_SHARE = 0.5;

/** These draw their content themselves, and may list none of it. */
const CANVAS = /SurfaceView|TextureView|WebView/;

function kindOf(node: UiNode): Thing['kind'] {
  if (isField(node)) return 'field';
  if (node.checkable || /Switch|CheckBox|Toggle|RadioButton|CheckedText/.test(node.className))
    return 'switch';
  if (/SeekBar|Slider/.test(node.className)) return 'slider';
  return node.clickable ? 'button' : 'text';
}

function pageTest(nodes: readonly UiNode[]): (node: UiNode) => boolean {
  const largest = nodes.reduce((most, { bounds }) => Math.max(most, areaOf(bounds)), 0);
  return ({ bounds }) => areaOf(bounds) > PAGE_SHARE * largest;
}

/** Whether the views say what is drawn. A game's do not, though its one view may have a description. */
export function tellsAll(nodes: readonly UiNode[]): boolean {
  const isPage = pageTest(nodes);
  const isBareCanvas = (node: UiNode, at: number): boolean =>
    CANVAS.test(node.className) && isPage(node) && (nodes[at + 1]?.depth ?? 0) <= node.depth;
  return nodes.some((node) => node.text || (node.description && !isPage(node))) && !nodes.some(isBareCanvas);
}

/** `nodes` are the views that can be seen. Boxes come out as shares of `size`. */
export function sightOfTree(nodes: readonly UiNode[], { width, height }: Size): Sight {
  const isPage = pageTest(nodes);
  // A button's words may be in a view of their own, which is not marked as disabled.
  const disabled = nodes.filter((node) => node.enabled === false && !isPage(node));
  const things = nodes.flatMap((node): Thing[] => {
    const { text, description, hint = '', bounds, checked } = node;
    const kind = kindOf(node);
    const names = [text, description, ...(kind === 'field' ? [hint, captionOf(node, nodes) ?? ''] : [])];
    if ((kind === 'text' || kind === 'button') && !text && !description) return [];
    return [
      {
        kind,
        names: names.filter(Boolean),
        box: bounds.map((side, at) => side / (at % 2 ? height : width)) as unknown as Box,
        enabled: !disabled.some(
          (other) => other.depth <= node.depth && isInside(centreOf(bounds), other.bounds),
        ),
        ...(kind === 'switch' && { checked }),
        ...(kind === 'field' && { value: text === hint ? '' : text }),
      },
    ];
  });
  return { texts: textsOf(nodes), things };
}
