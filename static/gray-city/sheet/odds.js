import { locale } from "../../js/words.js";

let format;

// The chance that fair coins show at least so many heads.
function chance(coins, heads) {
  if (heads > coins) return 0;
  let fewer = 0;
  for (let count = 0, exactly = 0.5 ** coins; count < heads; count++) {
    fewer += exactly;
    exactly *= (coins - count) / (count + 1);
  }
  return 1 - fewer;
}

// To a tenth of a percent. Only a sure thing is 100%.
export function odds(coins, heads) {
  format ??= new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });
  if (heads <= 0) return format.format(1);
  const tenths = Math.round(chance(coins, heads) * 1000);
  return tenths === 1000 ? `>${format.format(0.999)}` : format.format(tenths / 1000);
}
