"""The state of an unfinished run, kept under its `--out` folder."""

import json
import shutil

from accelerate import Accelerator

from ishift.options import Options


class Resume:
    def __init__(self, accelerator: Accelerator, options: Options) -> None:
        self.accelerator = accelerator
        self.folder = options.out / "resume"
        self.run_file = self.folder / "run.json"
        self.run = {
            "from": str(options.source.resolve()),
            "examples": [str(folder.resolve()) for folder in options.examples],
            "phase": options.phase,
            "tune": options.tune,
            **options.settings,
        }
        if self.run_file.exists() and (other := json.loads(self.run_file.read_text())) != self.run:
            raise ValueError(f"{options.out} holds another unfinished run, {other}. Finish it or choose another --out.")
        if not self.folder.exists() and any(options.out.glob("*")):
            raise ValueError(f"{options.out} is not empty. Choose a new folder for --out.")

    def restore(self) -> int:
        """Loads the newest state, and returns how many steps it had taken."""
        self.accelerator.wait_for_everyone()
        if self.accelerator.is_main_process and not self.run_file.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self.run_file.write_text(json.dumps(self.run))
        step = max((int(state.name) for state in self.folder.glob("[0-9]*")), default=0)
        if step:
            self.accelerator.load_state(str(self.folder / str(step)))
            self.accelerator.print(json.dumps({"resumed": step}), flush=True)
        return step

    def save(self, step: int) -> None:
        """A state gets its number only once it is whole, and the older one goes only after that."""
        self.accelerator.save_state(str(self.folder / "partial"), safe_serialization=False)
        self.accelerator.wait_for_everyone()
        if self.accelerator.is_main_process:
            older = list(self.folder.glob("[0-9]*"))
            (self.folder / "partial").rename(self.folder / str(step))
            for state in older:
                shutil.rmtree(state)
        self.accelerator.wait_for_everyone()

    def discard(self) -> None:
        shutil.rmtree(self.folder)
