// A Tiled extension that uses Mapkiln's as a designer would. No script can read the Issues view, so this one stands between the two
// and writes what is listed to seen.txt. It takes the steps in steps.txt, one a line, on the map that Tiled opens.
"use strict";

(function (/** @type {string} */ folder) {
    const seenFile = FileInfo.joinPaths(folder, "../../seen.txt");
    const isReloaded = File.exists(seenFile);
    /** @type {{text: string, onClick: () => void}[]} */
    const issues = [];

    /** @param {string} path */
    function read(path) {
        const file = new TextFile(path, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        return text;
    }

    /** @param {string} path @param {string} text */
    function write(path, text) {
        const file = new TextFile(path, TextFile.WriteOnly);
        file.write(text);
        file.commit();
    }

    /** @param {string} line */
    function see(line) {
        write(seenFile, `${File.exists(seenFile) ? read(seenFile) : ""}${line}\n`);
    }

    /** @param {string} kind */
    const recorder = kind => (/** @type {string} */ text, /** @type {() => void} */ onClick) => {
        see(`${kind}: ${text}`);
        issues.push({text, onClick});
    };

    /** @type {Record<string, (...words: string[]) => void>} */
    const actions = {
        load() {
            const watched = {error: recorder("error"), warn: recorder("warning"), log: recorder("log")};
            const proxy = new Proxy(watched, {get: (own, key) => Reflect.get(key in own ? own : tiled, key)});
            const source = read(FileInfo.joinPaths(folder, "mapkiln.txt"));
            new Function("tiled", "__filename", source)(proxy, FileInfo.joinPaths(folder, "mapkiln.js"));
        },
        save: () => tiled.trigger("Save"),
        quit: () => tiled.trigger("Quit"),
        click(word) {
            issues.filter(issue => issue.text.includes(word))[0].onClick();
            const map = /** @type {TileMap} */ (tiled.activeAsset);
            const area = map.selectedArea.boundingRect;
            see(`at ${area.x},${area.y} in ${FileInfo.fileName(map.fileName)}`);
        },
        /** Edits a file beside the open map. */
        replace(name, from, to) {
            const path = FileInfo.joinPaths(FileInfo.path(/** @type {Asset} */ (tiled.activeAsset).fileName), name);
            write(path, read(path).replace(from, to));
        },
    };

    const steps = isReloaded ? ["load", "quit"] : read(FileInfo.joinPaths(folder, "steps.txt")).split("\n");

    function takeStep() {
        const [action, ...words] = String(steps.shift()).split(" ");
        see(action);
        try {
            actions[action](...words);
        } catch (error) {
            see(`thrown: ${error}`);
        }
        if (steps.length > 0) {
            Qt.callLater(takeStep);
        }
    }

    Qt.callLater(takeStep);
})(FileInfo.path(__filename));
