// The shapes of the graphs' inputs. `training/ishift/mini` defines them.

/** The width of MiniLM's states, and of an icon's meaning. */
export const MEANING = 384;

export const [WIDTH, LAYERS, HEADS] = [256, 6, 8];
