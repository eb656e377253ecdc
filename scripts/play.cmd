@echo off
rem scripts\play for Windows: double-click it, or type it with the same flags.
setlocal
set "python=py -3"
%python% -c "" >nul 2>nul || set "python=python"
%python% -c "" >nul 2>nul || goto missing
%python% "%~dp0play" %*
set "status=%errorlevel%"
rem After a double-click the window would close on the message.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

:missing
echo Topchrono needs Python 3.11 or later: https://www.python.org/downloads/ 1>&2
echo Topchrono a besoin de Python 3.11 ou plus : https://www.python.org/downloads/ 1>&2
if "%~1"=="" pause
exit /b 2
