"""Starts Chromium for the benchmarks and the tests."""

from playwright.sync_api import Browser, Playwright

# This list replaces Playwright's, so it begins with those of its features that bear on us.
_TURNED_OFF = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,Translate,"
    # The parts of its own window that are web pages cost a CPU-second for every new window.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIOmniboxPopup,WebUIReloadButton"
)


def launch(playwright: Playwright, program: str | None) -> Browser:
    """Without a program, Playwright's own."""
    flags = [f"--disable-features={_TURNED_OFF}"]
    return playwright.chromium.launch(executable_path=program, args=flags)
