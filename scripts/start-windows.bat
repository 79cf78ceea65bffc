@echo off
rem Finds Python, installs what is missing, starts the server and opens the host's page.
setlocal
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"

rem Without Python, "python" may be a stub for the Microsoft Store, which fails this check.
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start

echo The companion needs Python 3.11 or newer, and none was found.
echo Get it from https://www.python.org/downloads/ and start this again.
pause
exit /b 1

:start
%PYTHON% "%~dp0run" --browser --next-free-port %*
if errorlevel 1 pause
