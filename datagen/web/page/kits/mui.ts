import * as Mui from '@mui/material';
import type { Kit } from '../kit.js';
import { h, markedButton } from '../node.js';
import { mountReact, toReact } from '../react.js';

const TOGGLES = { switch: Mui.Switch, checkbox: Mui.Checkbox, radio: Mui.Radio };
const LOOKS = { filled: 'contained', tonal: 'contained', outlined: 'outlined', plain: 'text' };

export const kit: Kit = {
  parts: {
    switch: '.MuiSwitch-track, .MuiCheckbox-root svg, .MuiRadio-root svg',
    field: '.MuiInputBase-root',
    thumb: '.MuiSlider-thumb',
    panel: '.MuiDialog-paper',
  },
  components(random, { dark, accent, onAccent }) {
    const [variant, size] = [
      random.pick(['outlined', 'filled', 'standard']),
      random.pick(['medium', 'medium', 'small']),
    ];
    const [dense, divider, labelPlacement] = [
      random.chance(0.3),
      random.chance(0.4),
      random.pick(['end', 'end', 'start']),
    ];
    const theme = Mui.createTheme({
      palette: { mode: dark ? 'dark' : 'light', primary: { main: accent, contrastText: onAccent } },
      shape: { borderRadius: random.pick([4, 4, 10]) },
      typography: { button: { textTransform: random.pick(['uppercase', 'none'] as const) } },
    });
    return {
      button: ({ label, look, disabled, wide, icon }) =>
        h(
          Mui.Button,
          {
            variant: LOOKS[look],
            color: look === 'tonal' ? 'inherit' : 'primary',
            size,
            disabled,
            fullWidth: wide,
            startIcon: icon,
          },
          label,
        ),
      toggle({ type, checked, disabled, label }) {
        const control = h(TOGGLES[type], { checked, disabled, size });
        return label ? h(Mui.FormControlLabel, { control, label, labelPlacement }) : control;
      },
      field({ type, label, value, disabled, hinted, icon }) {
        const naming = hinted ? { placeholder: label, hiddenLabel: true } : { label };
        const slotProps = { input: { endAdornment: icon && toReact(icon) } };
        const shared = { variant, size, value, disabled, fullWidth: true, ...naming };
        if (type === 'select')
          return h(Mui.TextField, { ...shared, select: true }, h(Mui.MenuItem, { value }, value));
        return h(Mui.TextField, { ...shared, type: type === 'password' ? type : 'text', slotProps });
      },
      slider: (value, disabled) => h(Mui.Slider, { value, disabled, size }),
      spinner: () => h(Mui.CircularProgress, { size: random.integer(20, 48) }),
      list: (rows) =>
        h(
          Mui.List,
          { dense },
          rows.map(({ title, summary, lead, trail }) =>
            h(
              Mui.ListItem,
              { divider, style: 'gap:16px' },
              lead,
              h(Mui.ListItemText, { primary: title, secondary: summary }),
              trail,
            ),
          ),
        ),
      tabs: (labels, value) =>
        h(
          Mui.Tabs,
          { value, variant: 'fullWidth' },
          labels.map((label) => h(Mui.Tab, { label })),
        ),
      dialog: ({ title, body, actions }) =>
        h(
          Mui.Dialog,
          { open: true, fullWidth: true, transitionDuration: 0, 'data-dialog': '' },
          h(Mui.DialogTitle, {}, title),
          h(Mui.DialogContent, {}, body),
          h(
            Mui.DialogActions,
            {},
            actions.map((text) => markedButton(text, h(Mui.Button, {}, text))),
          ),
        ),
      mount: (page, container) => mountReact(h(Mui.ThemeProvider, { theme }, page), container),
    };
  },
};
