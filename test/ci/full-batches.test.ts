/** The properties of which `npm test` runs only the first cases. */
process.env.FULL_BATCHES = "1";

describe("engine", () => void require("../engine/properties.test"));
describe("simultaneous bots", () => void require("../bots/legality.test"));
describe("classic bots", () => void require("../bots/classic.test"));
describe("conformance", () => void require("../conformance/conformance.test"));
