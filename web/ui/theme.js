// A classic script, loaded in the head of every page, so that the first paint has the right theme.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  /** @returns {unknown} */
  const storedChoice = () => {
    try {
      return JSON.parse(localStorage.getItem("fortyfive.settings") ?? "{}").theme;
    } catch {
      return "system";
    }
  };

  let choice = storedChoice();

  const apply = () => {
    const dark = choice === "dark" || (choice !== "light" && systemIsDark.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const browserBar = document.querySelector('meta[name="theme-color"]');
    browserBar?.setAttribute("content", dark ? "#13151c" : "#f6f2e9");
  };

  systemIsDark.addEventListener("change", apply);
  addEventListener("choose-theme", (event) => {
    if (event instanceof CustomEvent) choice = event.detail;
    apply();
  });
  apply();
}
