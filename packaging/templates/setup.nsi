; Installs for one user, with no administrator rights. It never touches the user's data, in $APPDATA\Carambola.

Target amd64-unicode
ManifestDPIAware true
ManifestSupportedOS all
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

!define PROGRAM "$INSTDIR\Carambola.exe"
!define SHORTCUT "$SMPROGRAMS\Carambola.lnk"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Carambola"
!define TASKBAR_ID "Carambola.Carambola"

Name "Carambola"
OutFile "@@setup"
InstallDir "$LOCALAPPDATA\Programs\Carambola"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Carambola @@version"
VIProductVersion "@@numbers.0"
VIAddVersionKey /LANG=0 ProductName "Carambola"
VIAddVersionKey /LANG=0 FileDescription "Carambola setup"
VIAddVersionKey /LANG=0 FileVersion "@@version"
VIAddVersionKey /LANG=0 LegalCopyright "The Carambola project"

!define MUI_ICON carambola.ico
!define MUI_UNICON carambola.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TITLE "Carambola @@version"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Open)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses; any kind of Spanish gets Spanish, and the rest get the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational

!macro Text NAME ENGLISH SPANISH
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_SPANISHINTERNATIONAL} "${SPANISH}"
!macroend
!insertmacro Text Welcome \
  "This installs Carambola for you alone. It needs no administrator rights and no internet.$\n$\nIf you have an \
  earlier version, your teams, matches and settings are kept.$\n$\nCarambola is unofficial, and not endorsed by the \
  publisher of either game." \
  "Vas a instalar Carambola solo para ti. No necesita permisos de administrador ni internet.$\n$\nSi tienes una \
  versión anterior, tus equipos, partidas y ajustes se conservan.$\n$\nCarambola no es oficial ni tiene el respaldo \
  de la editorial de ninguno de los dos juegos."
!insertmacro Text Ready "Carambola is ready" "Carambola está listo"
!insertmacro Text Finished \
  "You will find it in the Start menu. Once it is open, F1 shows the manual." \
  "Lo encontrarás en el menú Inicio. Una vez abierto, F1 muestra el manual."
!insertmacro Text Open "Open Carambola now" "Abrir Carambola ahora"
!insertmacro Text Removing \
  "This removes the program. Your teams, matches and settings are kept." \
  "Vas a quitar el programa. Tus equipos, partidas y ajustes se conservan."
!insertmacro Text StillOpen \
  "Carambola is open. Close it, then press Retry." \
  "Carambola está abierto. Ciérralo y pulsa Reintentar."
!insertmacro Text TooOld \
  "Carambola needs Windows 10 (version 1809) or later." \
  "Carambola necesita Windows 10 (versión 1809) o posterior."
!insertmacro Text Document "Carambola match or event" "Partida o evento de Carambola"

!macro EachImported ACTION
  @@imported
!macroend

!macro Offer ENDING
  WriteRegStr HKCU "${CLASSES}\.${ENDING}\OpenWithProgids" Carambola.Import ""
!macroend

!macro Withdraw ENDING
  DeleteRegValue HKCU "${CLASSES}\.${ENDING}\OpenWithProgids" Carambola.Import
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${ENDING}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${ENDING}"
!macroend

!macro Opens KIND
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A running program cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY'
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer put there, so that a file saved beside the program survives.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\carambola-console.exe"
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    RMDir /r "$INSTDIR\runtime"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\carambola-console.exe"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; With the window's id on the shortcut, a pinned Carambola and an open one share a place on the taskbar.
Function MarkShortcut
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IShellLink} r0 ""
  ${If} $0 P<> 0
    ${IUnknown::QueryInterface} $0 '("${IID_IPersistFile}",.r1)'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r2)'
    ${If} $1 P<> 0
    ${AndIf} $2 P<> 0
      ${IPersistFile::Load} $1 '("${SHORTCUT}",2)'
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r3'
      System::Call '*(&w64 "${TASKBAR_ID}")p.r4'
      System::Call '*(&i2 ${VT_LPWSTR},&i6 0,p r4,p 0)p.r5'
      ${IPropertyStore::SetValue} $2 '($3,$5)'
      ${IPropertyStore::Commit} $2 ""
      ${IPersistFile::Save} $1 '("${SHORTCUT}",1)'
      System::Free $3
      System::Free $4
      System::Free $5
    ${EndIf}
    !insertmacro ComHlpr_SafeRelease $2
    !insertmacro ComHlpr_SafeRelease $1
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  File /r "Carambola/*"

  ; The program starts in this folder, so its file dialogs do too.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  Call MarkShortcut

  WriteRegStr HKCU "${CLASSES}\.carambola" "" Carambola.Document
  WriteRegStr HKCU "${CLASSES}\Carambola.Document" "" "$(Document)"
  !insertmacro Opens Carambola.Document
  !insertmacro Opens Carambola.Import
  !insertmacro EachImported Offer
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "Carambola"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "@@version"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" Publisher "Carambola"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize @@kilobytes
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${CLASSES}\.carambola"
  DeleteRegKey HKCU "${CLASSES}\Carambola.Document"
  DeleteRegKey HKCU "${CLASSES}\Carambola.Import"
  !insertmacro EachImported Withdraw
  !insertmacro AnnounceFileTypes
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
