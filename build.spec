# PyInstaller's recipe for a folder that runs without Python: pyinstaller build.spec

analysis = Analysis(
    ["golfdesk/__main__.py"],
    # The same places as in the wheel, where golfdesk.store.paths looks for them.
    datas=[(folder, f"golfdesk/_data/{folder}") for folder in ("resources", "courses")],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="golfdesk")
COLLECT(program, analysis.binaries, analysis.datas, name="golfdesk")
