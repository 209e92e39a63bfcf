@echo off
rem For a double-click, which start.py cannot answer when there is no Python. No accents: consoles differ in encoding.
if not exist "%~dp0start.py" goto alone
rem A real Python answers "Python 3.x". The Microsoft Store's stub, also named python, does not.
for /f "tokens=2 delims=. " %%v in ('py -3 -V 2^>nul') do if "%%v"=="3" goto py
for /f "tokens=2 delims=. " %%v in ('python -V 2^>nul') do if "%%v"=="3" goto python
echo Python manque. Installez-le depuis https://www.python.org, puis relancez.
echo Python is missing. Install it from https://www.python.org, then start again.
goto wait

:alone
echo Il manque le reste de l'atelier. Faites un clic droit sur le ZIP, puis "Extraire tout", et relancez depuis le dossier obtenu.
echo The rest of the workshop is missing. Right-click the ZIP, choose "Extract All", and start again from the new folder.

:wait
pause
exit /b 1

:py
py -3 "%~dp0start.py" %*
exit /b %errorlevel%

:python
python "%~dp0start.py" %*
exit /b %errorlevel%
