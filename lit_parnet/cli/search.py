"""The `search` command."""

import json
import shlex

from lit_parnet.cli.command import Call
from lit_parnet.cli.training import program, show_config
from lit_parnet.config.flags import train_arguments
from lit_parnet.config.loading import read_files
from lit_parnet.config.search import load_search
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.messages import say
from lit_parnet.report.summary import describe_search
from lit_parnet.run.processes import launched_layout
from lit_parnet.search.folder import SearchFolder


def search(call: Call) -> None:
    """Find the best network of a space within a budget, and write a config that trains it.

    model.name is the space, and train's settings are the winner's recipe. The reported split is never read.
    The same command resumes an unfinished search.
    """
    if not call.words:
        raise UserError("search needs a config, as in --config autorep_cnn_quick.yaml. --help lists the settings.")
    files, flags = train_arguments(call.words)
    config = load_search([launched_layout(), *read_files(files), *flags])
    if "--print-config" in call.switches:
        show_config(config, "--json" in call.switches)
        return
    folder = SearchFolder(config)
    if "best" in folder.state():
        say(f"The search in {folder.path} is already finished.")
    if (found := load("search.searching").search(config)) is None:
        return
    if "--json" in call.switches:
        print(json.dumps(found))
        return
    files = [
        path.name
        for path in (folder.best_file, folder.candidates_file, folder.pareto_file, folder.sampling_file)
        if path.exists()
    ]
    print(f"\n{describe_search(found)}\nFiles     {folder.path}: {', '.join(files)}")
    print(f"Next      {shlex.join([*program(), 'train', '--config', str(folder.best_file)])}")
