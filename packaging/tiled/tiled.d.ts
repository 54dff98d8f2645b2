// The part of Tiled's scripting API that the extension and its test use, for the type checker.

interface Point { x: number; y: number; }
interface Rect extends Point { width: number; height: number; }

interface Asset {
    readonly fileName: string;
    readonly isTileMap: boolean;
    readonly isTileset: boolean;
}

interface TileMap extends Asset {
    readonly selectedArea: { readonly boundingRect: Rect; set(area: Rect): void };
    tileToScreen(x: number, y: number): Point;
}

declare const __filename: string;

declare const tiled: {
    readonly activeAsset: Asset | null;
    readonly openAssets: Asset[];
    readonly extensionsPath: string;
    readonly assetSaved: { connect(handler: (asset: Asset) => void): void };
    readonly mapEditor: { readonly currentMapView: { centerOn(x: number, y: number): void } };
    open(fileName: string): Asset | null;
    trigger(action: string): void;
    log(text: string): void;
    warn(text: string, onClick: () => void): void;
    error(text: string, onClick: () => void): void;
};

declare const Qt: {
    rect(x: number, y: number, width: number, height: number): Rect;
    callLater(work: () => void): void;
};

declare const File: {
    readonly Dirs: number;
    readonly Files: number;
    readonly NoDotAndDotDot: number;
    readonly Name: number;
    directoryEntries(folder: string, filters: number, order: number): string[];
    exists(path: string): boolean;
    remove(path: string): boolean;
};

declare const FileInfo: {
    canonicalPath(path: string): string;
    fileName(path: string): string;
    joinPaths(...paths: string[]): string;
    path(path: string): string;
};

declare class TextFile {
    static readonly ReadOnly: number;
    static readonly WriteOnly: number;
    constructor(path: string, mode: number);
    readAll(): string;
    write(text: string): void;
    commit(): void;
    close(): void;
}

declare class Process {
    readonly exitCode: number;
    codec: string;
    start(program: string, parameters: string[]): boolean;
    waitForFinished(milliseconds: number): boolean;
    readStdOut(): string;
    readStdErr(): string;
    kill(): void;
}
