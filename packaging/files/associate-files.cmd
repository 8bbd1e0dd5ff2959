@echo off
rem Makes rule files open with the nochance.exe beside this script, and offers it for lessons under "Open with".
rem It changes only the present user's settings. Run it again after moving this folder.
setlocal
set "classes=HKCU\Software\Classes"
reg add "%classes%\nochance.File" /ve /d "nochance lesson or rules" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\nochance.File\DefaultIcon" /ve /d "%~dp0nochance.exe,0" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\nochance.File\shell\open\command" /ve /d "\"%~dp0nochance.exe\" \"%%1\"" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\.rule" /ve /d nochance.File /f >nul
if errorlevel 1 goto failed
reg add "%classes%\.toml\OpenWithProgids" /v nochance.File /d "" /f >nul
if errorlevel 1 goto failed
echo Rule files now open with nochance. For a lesson, choose "Open with".
pause
exit /b 0

:failed
echo Windows did not allow the change.
pause
exit /b 1
