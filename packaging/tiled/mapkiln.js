// Mapkiln's extension for Tiled 1.8 or later. It runs `mapkiln check` after each save, and lists the findings in the Issues view.
"use strict";

/**
 * The parts of `mapkiln check --json` that are used here.
 * @typedef {{file: string, cell: [number, number]}} Place
 * @typedef {{accepted: boolean, source?: Place}} Finding
 * @typedef {{code: string, severity: string, message: string, findings: number[]}} Cause
 * @typedef {{maps: {file: string}[], causes: Cause[], findings: Finding[]}} Report
 *
 * A row of the Issues view.
 * @typedef {{text: string, isError: boolean, onClick?: () => void}} Issue
 */

// All of Tiled's extensions share one global scope.
(function (/** @type {string} */ extensionFolder) {
    /** Tiled has no timers, so it waits while a check runs. */
    const patienceInSeconds = 30;
    const mostIssues = 200;
    /** How far below the top of a project a link is looked for. */
    const searchDepth = 2;

    /** @type {Map<string, string>} */
    const linkOfMap = new Map();
    /** @type {{fileName: string, isTileset: boolean}[]} */
    const unchecked = [];
    /** @type {Map<string, string[]>} The texts of the issues that each link has in the view. */
    const listedTexts = new Map();

    /** @param {string} folder @param {number} kind */
    function pathsIn(folder, kind) {
        return File.directoryEntries(folder, kind | File.NoDotAndDotDot, File.Name).map(name => FileInfo.joinPaths(folder, name));
    }

    /** @param {string} path */
    function isLink(path) {
        if (!path.endsWith(".kiln.json")) {
            return false;
        }
        // A link that is not valid JSON still counts, so that Mapkiln gets to say what is wrong with it.
        const file = new TextFile(path, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        return /"link"\s*:/.test(text);
    }

    /** @param {string} folder */
    function isTopOfProject(folder) {
        return File.exists(FileInfo.joinPaths(folder, ".git")) || pathsIn(folder, File.Files).some(path => path.endsWith(".tiled-project"));
    }

    /**
     * The links in the file's folder and those above it, nearest first, and then those elsewhere in its project.
     * @param {string} file
     */
    function linksNear(file) {
        const folders = [FileInfo.path(file)];
        for (let folder = folders[0]; FileInfo.path(folder) !== folder && !File.exists(FileInfo.joinPaths(folder, ".git"));) {
            folder = FileInfo.path(folder);
            folders.push(folder);
        }
        let layer = folders.filter(isTopOfProject);
        for (let depth = 0; depth < searchDepth; ++depth) {
            layer = joined(layer.map(folder => pathsIn(folder, File.Dirs)));
            folders.push(...layer);
        }
        return joined(Array.from(new Set(folders), folder => pathsIn(folder, File.Files).filter(isLink)));
    }

    /** @param {string[][]} lists */
    function joined(lists) {
        return lists.reduce((all, more) => all.concat(more), []);
    }

    /**
     * @param {string} link
     * @returns {Report | string} The report, or why there is none.
     */
    function check(link) {
        const beside = ["mapkiln", "mapkiln.exe"].map(name => FileInfo.joinPaths(extensionFolder, name));
        const program = pathsIn(extensionFolder, File.Files).find(path => beside.includes(path)) || "mapkiln";
        // Never closed: Tiled 1.8 closes a process again as it collects it, and throws that error into whichever script runs next.
        const process = new Process();
        if (!process.start(program, ["check", link, "--json"])) {
            return `Cannot run mapkiln. Put it on the PATH, or in ${extensionFolder}.`;
        }
        if (!process.waitForFinished(patienceInSeconds * 1000)) {
            process.kill();
            return `The check of ${link} was stopped after ${patienceInSeconds} seconds.`;
        }
        process.codec = "UTF-8";
        const output = process.readStdOut();
        if (process.exitCode <= 1 && output.endsWith("}\n")) {
            return JSON.parse(output);
        }
        return process.readStdErr().trim().split("\n").pop() || `The check of ${link} ended without a report.`;
    }

    /**
     * Opens the map and centres on the cell, which it selects.
     * @param {Place} place
     */
    function goTo(place) {
        const map = /** @type {TileMap | null} */ (tiled.open(FileInfo.canonicalPath(place.file)));
        if (map && map.isTileMap) {
            const [x, y] = place.cell;
            const middle = map.tileToScreen(x + 0.5, y + 0.5);
            map.selectedArea.set(Qt.rect(x, y, 1, 1));
            tiled.mapEditor.currentMapView.centerOn(middle.x, middle.y);
        }
    }

    /** @param {Report} report @returns {Issue[]} */
    function issuesOf(report) {
        /** @type {Issue[]} */
        const issues = [];
        for (const cause of report.causes) {
            const finding = cause.findings.map(index => report.findings[index]).find(member => !member.accepted);
            if (finding) {
                const place = finding.source;
                issues.push({
                    text: `${cause.message} [${cause.code}]`,
                    isError: cause.severity === "error",
                    onClick: place && (() => goTo(place)),
                });
            }
        }
        if (issues.length > mostIssues) {
            issues.splice(mostIssues, Infinity, {text: "There are more findings; mapkiln check lists them.", isError: false});
        }
        return issues;
    }

    /**
     * No script can take an issue out of the view, but Tiled drops them all when it reloads its extensions, as it does when a file
     * comes or goes in their folder. This extension then lists the issues afresh.
     */
    function clearIssues() {
        const path = FileInfo.joinPaths(tiled.extensionsPath, "mapkiln-reload.tmp");
        const file = new TextFile(path, TextFile.WriteOnly);
        file.commit();
        File.remove(path);
    }

    /** @param {string} link @param {Issue[]} issues */
    function list(link, issues) {
        const texts = issues.map(issue => issue.text);
        const isAnyMended = (listedTexts.get(link) || []).some(text => !texts.includes(text));
        listedTexts.set(link, texts);
        for (const issue of issues) {
            tiled[issue.isError ? "error" : "warn"](`Mapkiln: ${issue.text}`, issue.onClick || (() => {}));
        }
        if (isAnyMended) {
            clearIssues();
        }
    }

    /** For each waiting map, checks the nearest link that has it; for a tile set, the nearest link. No link is checked twice. */
    function checkGames() {
        /** @type {Map<string, Report | string>} */
        const reports = new Map();
        /** @type {Map<string, Report | string>} */
        const shown = new Map();
        for (const {fileName, isTileset} of unchecked.splice(0)) {
            const file = FileInfo.canonicalPath(fileName);
            const near = linksNear(fileName);
            const links = near.filter(link => link === linkOfMap.get(file)).concat(near);
            const own = links.find(link => {
                const report = reports.get(link) || check(link);
                reports.set(link, report);
                return typeof report !== "string" && (isTileset || report.maps.some(map => FileInfo.canonicalPath(map.file) === file));
            });
            // A link that cannot be read may be the map's own.
            const toShow = own ? [own] : links.filter(link => typeof reports.get(link) === "string");
            toShow.forEach(link => shown.set(link, reports.get(link) || ""));
            if (own) {
                linkOfMap.set(file, own);
            } else if (toShow.length === 0) {
                tiled.log(`Mapkiln: no link has ${file}, so it is not checked.`);
            }
        }
        shown.forEach((report, link) => list(link, typeof report === "string" ? [{text: report, isError: true}] : issuesOf(report)));
    }

    /**
     * The check waits until Tiled is idle, so that Save All costs only one.
     * @param {Asset} asset
     */
    function checkSoon(asset) {
        if (asset.fileName) {
            unchecked.push({fileName: asset.fileName, isTileset: asset.isTileset});
            Qt.callLater(checkGames);
        }
    }

    tiled.assetSaved.connect(checkSoon);
    Array.from(tiled.openAssets).forEach(checkSoon);
})(FileInfo.path(__filename));
