/** Names that are long and differ only in the middle, or are in Japanese or Arabic, on a scenario with a house rule. */
export const FAR_NAMES = {
  name: "対馬沖海戦 and معركة ذات الصواري",
  ruleset: "fudge",
  fields: { 士気の高さと規律: { default: 9, track: true }, 予備の弾薬と火薬: { default: 9, track: true } },
  houseRules: {
    fright: {
      about: "A hit shakes the crew.",
      on: "hit",
      do: ["target.士気の高さと規律 -= 1", "self.予備の弾薬と火薬 -= 1"],
    },
  },
  sides: {
    大日本帝国海軍連合艦隊: {
      ships: {
        "His Britannic Majesty's first and most formidable Ship of the Line": { class: "frigate" },
        "His Britannic Majesty's other and most formidable Ship of the Line": { class: "frigate" },
      },
    },
    "أسطول الشام": { ships: { "الصقر الجارح": { class: "galleon" }, 三笠: { class: "brig" } } },
  },
};
