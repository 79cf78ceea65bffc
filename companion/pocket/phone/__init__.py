"""What runs inside Pyodide. `shell/python.js` calls `entry`."""
