@echo off
rem Installs what Kortlek needs and serves, on Windows. Options go to `kortlek serve`.
setlocal

rem The installer from python.org puts only `py` on the path, and the Store's only `python`.
if not defined PYTHON where /q py && set "PYTHON=py"
if not defined PYTHON set "PYTHON=python"
"%PYTHON%" "%~dp0install.py" start
if %errorlevel% neq 0 exit /b %errorlevel%
"%~dp0..\.venv\Scripts\kortlek.exe" serve %*
