import { z } from "zod";
import { points, share, whole, yesNo } from "../../knob-fields.js";

const duplicates = whole("The most units of one kind", 1, 100);

export const SELECTION_KNOBS = {
  "army.minUnits": whole("The fewest units besides characters", 0, 100),
  "army.warMachinesAsOne": yesNo("All its war machines count as one of those units"),
  "army.maxShortfall": points("The most points that an army may leave unspent"),
  "army.maxLords": share("The most of the points that may go on Lords"),
  "army.maxHeroes": share("The most of the points that may go on Heroes"),
  "army.maxCharacters": share("The most of the points that may go on Lords and Heroes together"),
  "army.minCore": share("The least of the points that must go on Core"),
  "army.maxSpecial": share("The most of the points that may go on Special"),
  "army.maxRare": share("The most of the points that may go on Rare"),
  "army.characterDuplicates": whole("The most Lords or Heroes of one kind", 1, 100),
  "army.coreDuplicates": whole("The most units of one Core kind", 1, 100),
  "army.specialDuplicates": whole("The most units of one Special kind", 1, 100),
  "army.rareDuplicates": whole("The most units of one Rare kind", 1, 100),
  "army.grandArmyPoints": points("The size of game from which those limits double, and One of a Kind means two"),
  "army.standardAmongItems": yesNo(
    "A battle standard bearer may have other items beside a magic standard, if it fits in his allowance with them",
  ),
  "army.warbandPoints": points("The size of game up to which an army is a warband"),
  "army.warbandMinUnits": whole("The fewest units besides characters in a warband", 0, 100),
  "army.warbandDuplicates": z
    .strictObject({ character: duplicates, core: duplicates, special: duplicates, rare: duplicates })
    .describe("The most units of one kind in a warband"),
};
