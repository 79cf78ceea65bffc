document.getElementById("print-chronicle").addEventListener("click", () => print());
