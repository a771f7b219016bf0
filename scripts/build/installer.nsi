; The Windows installer. It installs for one user, so it needs no administrator.
; packing.py defines VERSION, FOLDER, ICON and OUTPUT.

Unicode true
; Debian's NSIS can make a 64-bit installer, which a 64-bit Wine needs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "golfdesk"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\golfdesk"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "golfdesk"
VIAddVersionKey FileDescription "golfdesk installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\golfdesk"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Golf Darts and Card Golf for you alone, and adds golfdesk to the Start menu.$\r$\n$\r$\nAny games and records that you already have are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\golfdesk.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, records and courses are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be deleted, so this stops before any of its libraries have gone.
!macro RemoveProgram
  again:
    ClearErrors
    Delete "$INSTDIR\golfdesk.exe"
    Delete "$INSTDIR\golfdesk-cli.exe"
    IfErrors 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "golfdesk is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY again
    Abort
  removed:
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\golfdesk.lnk" "$INSTDIR\golfdesk.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "golfdesk"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\golfdesk.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only what was installed: the players' data is in $LOCALAPPDATA\golfdesk.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\golfdesk.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
