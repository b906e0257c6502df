/** Tells every page and worker of this site, the sender's included, that something stored has changed. */
export class ChangeChannel {
  constructor(private readonly name: string) {}

  announce(): void {
    const channel = new BroadcastChannel(this.name);
    channel.postMessage('changed');
    channel.close();
  }

  /** Returns the function that stops the listening. */
  listen(listener: () => void): () => void {
    const channel = new BroadcastChannel(this.name);
    channel.onmessage = () => listener();
    return () => channel.close();
  }
}
