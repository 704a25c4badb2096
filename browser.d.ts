// Types that the scripts in classroom/static share. Only `tsc` reads this file.

// The messages of docs/protocol.md.

type Move = { do: string; cards?: number[]; [field: string]: unknown };

type ClientMessage =
  | { type: "move"; id: string; seen: number; move: Move }
  | { type: "preview"; text: string }
  | { type: "ping" | "back" };

type ListPart = [key: string | number, html?: string][];
type Parts = Record<string, string | ListPart>;
type Conditions = { paused: boolean; stand_in: boolean; ends: number | null; team: number | null };
type View = { type: "view"; seen: number; now: number; parts: Parts; conditions?: Conditions; accepted?: string };
type Refusal = { type: "refused"; id: string; code: string; message: string; card?: number };

type ServerMessage = { n: number } & (
  | View
  | Refusal
  | { type: "pong"; now: number }
  | { type: "preview"; text: string; html: string }
  | { type: "moved" }
);

// A WebSocket, or polling that acts like one.

type Address = (transport: "socket" | "poll") => URL;
type Transport = { send(text: string): void; close(): void };
type OpenTransport = (
  address: Address,
  handlers: { onOpen(): void; onMessage(message: ServerMessage): void; onClose(code?: number): void },
) => Transport;
type Connection = { open: OpenTransport; send(message: ClientMessage): void; close(): void };

/** The answer to a dashboard's poll. */
type BoardNews = {
  seen: string;
  parts?: Record<string, string>;
  tiles: string[];
  figures: (number | null)[];
  awaited: number[];
  ms_left: number | null;
};

/** The form fields of one change to a deck. */
type DeckEdit = Record<string, string>;

// What is used of htmx and idiomorph.

declare const htmx: {
  ajax(method: string, url: string, context: { source: Element; target: string; values: object }): Promise<void>;
  process(element: Element): void;
};

declare const Idiomorph: {
  morph(
    element: Element,
    content: Element | string,
    options?: {
      morphStyle?: "innerHTML" | "outerHTML";
      callbacks?: {
        beforeNodeMorphed?(old: Element, fresh: Element): boolean;
        beforeAttributeUpdated?(name: string): boolean;
      };
    },
  ): void;
};

type ElementEvent<Detail> = CustomEvent<Detail> & { target: HTMLElement };

type HtmxEvent = ElementEvent<{
  xhr: XMLHttpRequest;
  successful?: boolean;
  requestConfig: { elt: HTMLElement; triggeringEvent?: Event };
}>;

interface GlobalEventHandlersEventMap {
  "htmx:configRequest": ElementEvent<{ formData: FormData; triggeringEvent: { target: HTMLInputElement } }>;
  "htmx:beforeRequest": HtmxEvent;
  "htmx:afterRequest": HtmxEvent;
  "htmx:afterSwap": HtmxEvent;
  "htmx:afterSettle": HtmxEvent;
  "htmx:responseError": HtmxEvent;
  "htmx:sendError": HtmxEvent;
  "htmx:timeout": HtmxEvent;
  // From play/clock.js. The detail of "short" is the seconds left.
  due: ElementEvent<undefined>;
  short: ElementEvent<number>;
  // From play/working.js.
  answered: ElementEvent<{ key?: string; isRight: boolean; earns: boolean }>;
}

// The DOM's own types allow for any XML document. These narrow them to an HTML page.

interface UIEvent {
  readonly target: HTMLElement;
}

interface SubmitEvent {
  readonly target: HTMLFormElement;
}

interface ParentNode {
  querySelector(selectors: string): HTMLElement | null;
}

interface Element {
  closest(selectors: string): HTMLElement | null;
}

interface Node {
  cloneNode(deep: true): this;
}
