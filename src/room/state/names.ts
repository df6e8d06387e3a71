const ADJECTIVES =
  `Agile Amber Azure Bold Brave Breezy Bright Brisk Calm Candid Cheery Clever Cobalt Copper Coral
  Cosmic Crimson Curious Dapper Daring Deft Eager Earnest Fabled Fair Fearless Festive Fleet Gallant Gentle Glad
  Golden Grand Hardy Hearty Honest Indigo Jade Jolly Keen Kind Lively Loyal Lucky Lunar Mellow Merry Mighty Misty
  Nimble Noble Patient Plucky Polar Quick Quiet Radiant Ready Serene Silver Solar Steady Sunny Swift Teal Tidy
  Upbeat Valiant Violet Vivid Warm Wise Witty Zesty`.split(/\s+/);

const ANIMALS =
  `Albatross Alpaca Antelope Axolotl Badger Bandicoot Bilby Bison Brolga Capybara Caribou Cheetah
  Cockatoo Condor Crane Curlew Dingo Dolphin Dugong Eagle Echidna Egret Emu Falcon Finch Flamingo Fox Gazelle Gecko
  Giraffe Hare Hedgehog Heron Ibex Ibis Iguana Jaguar Kestrel Koala Kookaburra Lark Lemur Leopard Llama Lorikeet
  Lynx Magpie Marmot Meerkat Moose Narwhal Numbat Ocelot Octopus Orca Osprey Otter Owl Panda Pangolin Pelican
  Penguin Platypus Possum Puffin Quokka Quoll Raven Robin Seal Sparrow Tapir Tiger Toucan Turtle Wallaby Wombat
  Wren Yak Zebra`.split(/\s+/);

export const PRESENTER_NAME = 'Lecturer';

const pick = (words: string[]): string | undefined => words[Math.floor(Math.random() * words.length)];

/** In a very large class two people may share a name, which is better than a long search. */
export function friendlyName(taken: ReadonlySet<string>): string {
  let name = '';
  for (let tries = 0; tries < 10 && (!name || taken.has(name)); tries += 1) {
    name = `${pick(ADJECTIVES)} ${pick(ANIMALS)}`;
  }
  return name;
}

/** A text as it looks, for checks that an invisible or lookalike character must not get round. */
export const visible = (text: string): string =>
  text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');

/** Drops control characters, and those that would turn the text around a name backwards. */
export function tidyName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim();
  return visible(name).trim() ? name : '';
}
