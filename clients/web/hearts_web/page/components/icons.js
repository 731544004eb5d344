// Line icons on a 24-unit grid, in the colour of the text around them.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  arrow: "M12 20V5M5.5 11.5L12 5l6.5 6.5",
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5h3v5H18V9.5",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  sheet: "M6 3.5h12v17H6zM9.5 8h5M9.5 12h5M9.5 16h5",
  trick: "M10 4h10v15H10zM7 6.2L3 7.5l4 13 3-1M15 9l2 2.5-2 2.5-2-2.5z",
  hint: "M9.5 20.5h5M9.5 17c0-2.5-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7.5z",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  people:
    "M9 5a3.2 3.2 0 1 0 .01 0M3 20a6 5.5 0 0 1 12 0M15.5 5.3a3.2 3.2 0 0 1 0 5.8M18 15.2c1.8.9 3 2.5 3 4.8",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20.5a7.5 5.5 0 0 1 15 0",
  talk: "M4 5h16v11h-9l-4.5 4v-4H4zM8.5 9h7M8.5 12h4",
  phone: "M7 3h10v18H7zM11 17.5h2",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  chart: "M6 20v-7M12 20V5M18 20V9",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  play: "M8 5l11 7-11 7z",
  hurry: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  fork: "M12 21v-8L5 5M12 13l7-8M5 10V5h5M19 10V5h-5",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  again: "M4.5 4.5V10H10M5 9.5a7.7 7.7 0 1 1-.4 4",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.7 5M16.5 6H20c0 3-1 5-3.7 5M12 14.5V20M8 20h8",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
