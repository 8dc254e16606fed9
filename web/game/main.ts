import { Engine } from "../src/engine.ts";

const canvas = document.querySelector("canvas") ?? undefined;
const engine = await Engine.load({ site: new URL(".", location.href), canvas });
engine.run(["play"]);
