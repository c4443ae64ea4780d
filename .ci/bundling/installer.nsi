; Installs for one user, so it needs no administrator. installer.py gives VERSION, NUMBERS, WORK, LISTS, STUB and OUT.
; NSIS on Windows needs its paths with backslashes, and elsewhere it takes either kind.
Target ${STUB}
Name "Dice Circle"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
BrandingText "Dice Circle ${VERSION}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\DiceCircle"
!define GAME "$INSTDIR\Dice Circle.exe"
InstallDir "$LOCALAPPDATA\Programs\Dice Circle"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!define MUI_ICON "${WORK}\icon.ico"
!define MUI_UNICON "${WORK}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the language of Windows, or else the first. The translations here are machine-made.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
LangString Welcome ${LANG_ENGLISH} "Left Center Right and Lama Dice, for everyone in the room.$\n$\nIf you have played before, your games and settings are kept."
LangString Welcome ${LANG_GERMAN} "Left Center Right und Lama Dice für alle im Raum.$\n$\nGespeicherte Spiele und Einstellungen bleiben erhalten."
LangString Welcome ${LANG_SPANISH} "Left Center Right y Lama Dice, para toda la familia.$\n$\nLas partidas guardadas y los ajustes se conservan."
LangString Welcome ${LANG_FRENCH} "Left Center Right et Lama Dice, pour toute la famille.$\n$\nLes parties enregistrées et les réglages sont conservés."
LangString Farewell ${LANG_ENGLISH} "Dice Circle will be removed. Your games and settings are kept."
LangString Farewell ${LANG_GERMAN} "Dice Circle wird entfernt. Gespeicherte Spiele und Einstellungen bleiben erhalten."
LangString Farewell ${LANG_SPANISH} "Se va a quitar Dice Circle. Las partidas guardadas y los ajustes se conservan."
LangString Farewell ${LANG_FRENCH} "Dice Circle va être supprimé. Les parties enregistrées et les réglages sont conservés."
LangString Running ${LANG_ENGLISH} "Dice Circle is open. Close it, then try again."
LangString Running ${LANG_GERMAN} "Dice Circle ist noch geöffnet. Bitte schließen und erneut versuchen."
LangString Running ${LANG_SPANISH} "Dice Circle está abierto. Ciérralo y vuelve a intentarlo."
LangString Running ${LANG_FRENCH} "Dice Circle est ouvert. Fermez-le, puis réessayez."
LangString TooOld ${LANG_ENGLISH} "Dice Circle needs 64-bit Windows 10 or later."
LangString TooOld ${LANG_GERMAN} "Dice Circle braucht Windows 10 oder neuer mit 64 Bit."
LangString TooOld ${LANG_SPANISH} "Dice Circle necesita Windows 10 o posterior, de 64 bits."
LangString TooOld ${LANG_FRENCH} "Dice Circle nécessite Windows 10 ou une version ultérieure, en 64 bits."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Dice Circle"
VIAddVersionKey /LANG=0 FileDescription "Dice Circle Setup"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"

; Windows won't open a running program for writing. Going on would leave half of each version.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\dice-circle.exe"
  ; Only the older version knows which files are its own.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  ; The uninstaller comes first, so that it is there if the rest is cut short.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  !include "${LISTS}\install.nsh"
  SetOutPath "$INSTDIR"
  CreateShortcut "$SMPROGRAMS\Dice Circle.lnk" "${GAME}"
  WriteRegStr HKCU "${KEY}" DisplayName "Dice Circle"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

; Each file by name, and each folder only if it is empty. Saved games are elsewhere.
Section Uninstall
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\dice-circle.exe"
  !include "${LISTS}\uninstall.nsh"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Dice Circle.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
