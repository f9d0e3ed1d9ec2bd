import { catalog } from "../common/catalog.ts";
import en from "./texts/en.txt?raw";
import ko from "./texts/ko.txt?raw";
import zh from "./texts/zh.txt?raw";

export const say = catalog({ en, zh, ko });
