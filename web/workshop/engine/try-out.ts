// A scenario that deals the pack's cards, so that a card is in a fight as soon as it is written.
// It is handed to the program with the pack, and is never saved or shared.
import { encode, type Files } from "../pack/pack.ts";
import { type Checked, idsOf, placed } from "./reports.ts";

export const TRY_OUT = "workshop_try_out";
const MOST_OF_A_KIND = 8;
/** Cards in a first hand. */
const HAND = 5;

interface TryOut {
  /** `enemies/ID` or `encounters/ID`. */
  foe: string;
  /** A card that must be dealt, and unless the deck is shuffled, into the first hand. */
  lead: string | undefined;
  shuffle: boolean;
}

export function withTryOut(good: Checked, { foe, lead, shuffle }: TryOut): Files {
  const own = (section: string) => idsOf(good, section).slice(0, MOST_OF_A_KIND);
  const all = idsOf(good, "cards");
  let cards = own("cards");
  if (lead !== undefined && all.indexOf(lead) >= HAND) {
    cards = [...new Set([lead, ...cards])];
  }
  const basics = ["strike", "guard"];
  const [, section, id] = /^(\w+)\/(.*)/s.exec(foe) ?? [];
  const scenario = {
    name: "Try-out",
    shuffle,
    player: {
      hp: 60,
      deck: [...cards, ...basics, ...cards, ...basics, ...basics],
      items: own("items").slice(0, 3),
      relics: own("relics"),
    },
    ...(section === "encounters" ? { encounter: id } : { lineup: [id] }),
  };
  const text = JSON.stringify({ scenarios: { [TRY_OUT]: scenario } });
  return placed(good.pack, new Map(good.pack.files).set(`${TRY_OUT}.yaml`, encode(text)));
}
