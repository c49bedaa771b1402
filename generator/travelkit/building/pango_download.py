"""Fetches Pango from conda-forge. Run it with a scratch folder and the folder that Pango will end up in.

It is a program of its own because rattler's threads go on writing files after an interruption.
"""

import asyncio
import sys
from pathlib import Path

import rattler
from rattler.exceptions import GatewayError, SolverError


async def download(scratch: Path, final_folder: Path) -> None:
    """Unpacks into a folder in `scratch` that has the name of `final_folder`."""
    packages = await rattler.solve(
        ["conda-forge"],
        ["pango"],
        gateway=rattler.Gateway(cache_dir=scratch / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        packages,
        scratch / final_folder.name,
        cache_dir=scratch / "packages",
        show_progress=False,
        alternative_target_prefix=final_folder,
    )


def advice_for(error: Exception) -> str:
    if isinstance(error, SolverError):
        return "conda-forge has no Pango that suits this computer. Install Pango with its package manager."
    if isinstance(error, GatewayError) and "error sending request" in str(error):
        return "conda-forge did not answer. Check the internet connection and run `travelkit setup` again."
    return "Pango was not installed, for the reason above. Put that right and run `travelkit setup` again."


if __name__ == "__main__":
    try:
        asyncio.run(download(*map(Path, sys.argv[1:])))
    except Exception as error:  # rattler's errors have no class in common
        sys.exit(f"{' '.join(str(error).split())}\n{advice_for(error)}")
