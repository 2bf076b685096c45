"""A Chromium with WebGL, which the usual one lacks."""

import shutil

from tests.support.browsing.pages import CHROMIUM_FLAGS

#: The emulated graphics card is slow, so it draws the canvas and nothing else of a page.
SOFTWARE_WEBGL = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-accelerated-2d-canvas",
]


def launch_with_webgl(browser):
    flags = [flag for flag in CHROMIUM_FLAGS if not flag.startswith("--disable-")]
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return browser.browser_type.launch(executable_path=path, args=[*flags, *SOFTWARE_WEBGL])
